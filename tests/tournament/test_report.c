/* What the page holds. web/tests/report.test.js drives it in a browser. */
#include "tournament/fixtures.h"

TEST(the_page_has_standings_a_cross_table_counterexamples_and_games) {
    const char *page = output_of("nimsum tournament take-one greedy --game nim --start 3 --games 2 "
                                 "--report page.html >/dev/null && cat page.html");
    assert_contains(page, "Take any number of stones");
    assert_contains(page, "<a href=#player-0>greedy</a>");
    assert_contains(page, "<bdi>greedy</bdi><td><td class=s8>2\n");
    assert_contains(page, "<bdi>take-one</bdi><td class=s0>0<td></table>");
    assert_contains(page, "Position<dd class=piles>2<dt>Its move<dd>take 1 stone from pile 1");
    assert_contains(page, "{\"seats\":[1,0],\"winner\":1,\"steps\":[[\"3\",\"1 1\",\"take 1 stone "
                          "from pile 1\",\"win\",\"(1 3)\"],[\"2\",\"1 2\",");
    assert_lacks(page, "{{");
}

TEST(the_page_needs_no_other_file) {
    assert_exits(0, "nimsum tournament random easy --report page.html");
    assert_exits(1, "grep -E 'src=|url\\(|@import|<link|https?:|href=\"?[^\"#]' page.html");
}

TEST(a_class_of_200_makes_a_page_of_a_few_megabytes_with_games_for_all) {
    assert_exits(0, "nimsum tournament $(yes random | head -n 200) --games 2 --report page.html");
    assert_exits(0, "test $(wc -c <page.html) -lt 3000000");
    assert_string_equal(
        output_of("grep -o '\"seats\":.[0-9]*' page.html | sort -u | wc -l | tr -d ' '"), "200\n");
}
