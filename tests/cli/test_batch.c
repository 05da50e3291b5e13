/* solve --batch, on files as people and their programs save them. */
#include <string.h>

#include "support/shell.h"

static const char clean[] = "3 5 7: win in 10, best (1 1), winning (1 1) (2 1) (3 1)\n"
                            "1 2 13: win in 10, best (2 1), winning (2 1) (3 2)\n";

static shell_result batch(const char *contents) {
    write_file("piles", contents);
    return shell("nimsum solve --batch piles");
}

TEST(every_usual_form_gives_the_clean_answers) {
    static const char *const files[] = {
        "3 5 7\n1 2 13\n",
        "3 5 7\n1 2 13",
        "3,5,7\r\n1,2,13\r\n",
        "3;5;7\r1;2;13\r",
        "3\t5\t7\n1\t2\t13\n",
        "\uFEFF3,5,7\n1,2,13\n",
        "a,b,c\n3,5,7\n1,2,13\n",
        "Row A,row B,Row C\n3,5,7\n1,2,13\n",
        "Exercise 1, easy ones\n3,5,7\n1,2,13\n",
        "Question number 2\n\nExample 1 positions\n3 5 7\n1 2 13\n",
        "Item 1,Item 2,Item3\n3,5,7\n1,2,13\n",
        "stones,stones.1,stones.2\n3,5,7\n1,2,13\n",
        "L,M,R\n3,5,7\n1,2,13\n",
        "left,middle,right\n3,5,7\n1,2,13\n",
        "Week 3 homework\n\nPile 1,Pile 2,Pile 3\n3,5,7\n,,\n\n1,2,13\n",
        "\"3\",\"5\",\"7\"\n\"1\",\"2\",\"13\"\n",
        "position\n\"3,5,7\"\n\"(1, 2, 13)\"\n",
        "(3, 5, 7)\n[1,2,13]\n",
        "3.0,5.0,7.0\n1.00,2.00,13.00\n",
        "3,0;5,0;7,0\n1,0;2,0;13,0\n",
        "3.000000e+00 5.000000e+00 7.000000e+00\n1.000000e+00 2.000000e+00 1.300000e+01\n",
        "[3. 5. 7.]\n[ 1.  2. 13.]\n",
        "3,5,7,,\n1,2,13,\n",
        ",3,5,7\n,1,2,13\n",
        "sep=;\n3;5;7\n1;2;13\n",
        "# two positions\n3 5 7 # the usual one\n#9 9 9\n1 2 13\n",
        "a,b,c\n3,5,7\na,b,c\n1,2,13\n",
        "id,pile1,pile2,pile3\n1,3,5,7\n2,1,2,13\n",
        "name,heap a,heap b,heap c,notes\nfirst try,3,5,7,\nsecond try,1,2,13,checked\n",
        "n_piles;pile 1;pile 2;pile 3;nim sum\n3;3;5;7;1\n3;1;2;13;14\n",
    };
    for (size_t i = 0; i < NIM_LENGTH(files); i++) {
        shell_result result = batch(files[i]);
        if (result.exit != 0 || strcmp(result.out, clean) != 0)
            fail_msg("%s\ngave\n%s%s", files[i], result.out, result.err);
    }
}

TEST(what_is_ambiguous_is_named_with_its_line_and_never_answered) {
    static const char *const cases[][2] = {
        {",a,b,c\n0,3,5,7\n1,1,2,13\n", "line 2: column 1 has no name"},
        {",pile1,pile2\n0,3,5\n", "line 2: column 1 has no name"},
        {",0,1,2\n0,3,5,7\n", "line 1: column 1 has no name"},
        {"Unnamed: 0,a,b\n0,3,5\n", "line 2: column 1 has no name"},
        {"\"a\" \"b\"\n\"1\" 3 5\n", "line 2: column 1 has no name"},
        {"Student ID,a,b\n17,3,5\n", "line 2: column 1, 'Student ID'"},
        {"pile1,pile2,limit\n3,5,2\n", "line 2: column 3, 'limit'"},
        {"Question,left,right\n1,3,5\n", "line 2: column 1, 'Question'"},
        {"Aufgabe,A,B,C\n1,3,5,7\n", "line 2: column 1, 'Aufgabe'"},
        {"Q,A,B,C\n1,3,5,7\n", "line 2: column 1, 'Q'"},
        {"Marks A B\n1 3 5\n", "line 2: column 1, 'Marks'"},
        {"Q1,p1,p2\n1,3,5\n", "line 2: column 1, 'Q1'"},
        {"Row 1;Row 2;Marks\n3;5;10\n", "line 2: column 3, 'Marks'"},
        {"Name,Position\nAnn,3 5 7\n", "not 'Ann'. If some columns are not piles"},
        {"pile2,pile1\n3,5\n", "line 2: the header has 'pile1' out of order"},
        {"id,pile1,pile2\n1 3 5\n", "line 2"},
        {"1. 3 5 7\n2. 1 2 13\n", "line 1: '1.' may be the number of the line"},
        {"1.\t3\t5\t7\n", "line 1: '1.' may be the number of the line"},
        {"3,,7\n", "line 1: column 2 is empty"},
        {"3;1,000;7\n", "line 1: '1,000' is ambiguous"},
        {"3,1,050\n", "line 1: '1,050' is ambiguous"},
        {"3,1.23457E+11\n", "line 1: '1.23457E+11' is a floating-point number"},
        {"9007199254740993.0 1\n", "may have lost digits"},
        {"#REF!,5,7\n", "line 1: a pile must be a whole number, not '#REF!'"},
        {"3, #N/A, 7\n", "not '#N/A'"},
        {"####,5,7\n", "not '####'"},
        {"3 5 x\n", "line 1: a pile must be a whole number, not 'x'"},
        {"3 -5 7\n", "line 1: a pile cannot be negative"},
        {"only words\n", "no position found"},
    };
    for (size_t i = 0; i < NIM_LENGTH(cases); i++) {
        shell_result result = batch(cases[i][0]);
        if (result.exit != 2 || *result.out || !strstr(result.err, cases[i][1]))
            fail_msg("%s\ngave exit %d\n%s%s", cases[i][0], result.exit, result.out, result.err);
    }
}

TEST(columns_can_be_chosen) {
    write_file("piles", ",a,b,c,mark\n0,3,5,7,A\n1,1,2,13,B\n");
    assert_string_equal(output_of("nimsum solve --batch piles --columns 2-4"), clean);
    write_file("piles", "1. 3 5 7\n2. 1 2 13\n");
    assert_string_equal(output_of("nimsum solve --batch piles --columns 2-"), clean);
    assert_refuses("counts up from 1", "nimsum solve --batch piles --columns 4-2");
}

TEST(a_bad_row_costs_only_itself) {
    shell_result result = batch("3 5 7\n3 2.5 1\n1 2 13\n");
    assert_int_equal(result.exit, 2);
    assert_string_equal(result.out, clean);
    assert_contains(result.err, "piles, line 2");
}

TEST(a_row_of_totals_is_not_a_position) {
    static const char *const files[] = {
        "id,pile1,pile2,pile3\n1,3,5,7\n2,1,2,13\nTotal stones,4,7,20\n",
        "id,name,pile1,pile2,pile3\n1,a,3,5,7\n2,mean trick,1,2,13\n,Average,2,3,10\n",
        "pile1,pile2,pile3,note\n3,5,7\n1,2,13\n4,7,20,TOTAL\n",
    };
    for (size_t i = 0; i < NIM_LENGTH(files); i++) {
        shell_result result = batch(files[i]);
        assert_string_equal(result.out, clean);
        assert_contains(result.err, "line 4: this looks like a row of totals");
    }
}

TEST(a_stray_column_is_seen_in_the_first_row_that_fills_it) {
    shell_result result = batch("A,B,C,Marks\n3,5,7,\n1,2,13,\n2,3,6,10\n");
    assert_string_equal(result.out, clean);
    assert_contains(result.err, "line 4: column 4, 'Marks'");
}

TEST(a_pipe_gets_each_answer_before_it_sends_the_next) {
    assert_string_equal(
        output_of("mkfifo back; exec 3>&1; { echo 3 5 7; read -r a; echo \"$a\" >&3;"
                  "echo 1 2 13; read -r a; echo \"$a\" >&3; } <back |"
                  "nimsum solve --batch - >back"),
        clean);
}

/* The rest is sent only when the first answer has come back. */
TEST(a_line_ending_may_fall_between_two_reads) {
    assert_refuses("line 2:", "mkfifo answers; { printf '3 5 7\\r'; read -r a;"
                              "printf '\\n1 2 x\\r\\n'; } <answers |"
                              "nimsum solve --batch - >answers");
}

TEST(a_million_piles_is_the_limit) {
    const char *line = "yes 2 | head -n %d | tr '\\n' ' '";
    assert_contains(output_of("%s | nimsum solve --game nim --batch - | tail -c 30",
                              text_of(line, NIM_MAX_PILES)),
                    "loss in 2000000");
    assert_refuses("too many piles", "%s | nimsum solve --batch -",
                   text_of(line, NIM_MAX_PILES + 1));
}

TEST(what_is_not_a_text_file_is_refused) {
    assert_refuses("cannot read nowhere", "nimsum solve --batch nowhere");
    assert_refuses("cannot read .", "nimsum solve --batch .");
    assert_refuses("UTF-16", "printf '\\377\\376\\063\\000' | nimsum solve --batch -");
    assert_refuses("longer than the limit", "nimsum solve --batch /dev/zero");
}

TEST(an_empty_file_is_an_error_and_an_empty_pipe_is_not) {
    assert_refuses("no position found in blank", "echo >blank; nimsum solve --batch blank");
    assert_string_equal(output_of("nimsum solve --batch -"), "");
}
