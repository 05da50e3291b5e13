// Plays take-limit games by the nim-sum, as if the last stone always won.
//   javac -d bots Bot.java && nimsum grade 'cmd:java -cp bots Bot' --normal
import java.util.Arrays;
import java.util.Scanner;

public class Bot {
    // Taking 1 to `limit` stones, a pile is worth its remainder by limit + 1.
    static String choose(long[] piles, long limit) {
        long sum = 0;
        for (long pile : piles)
            sum ^= pile % (limit + 1);
        String stall = "";
        for (int i = 0; i < piles.length; i++) {
            long value = piles[i] % (limit + 1);
            if ((value ^ sum) < value)
                return (i + 1) + " " + (value - (value ^ sum));
            if (piles[i] > 0)
                stall = (i + 1) + " 1";
        }
        return stall;
    }

    public static void main(String[] arguments) {
        long limit = 3;
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] words = input.nextLine().split(" ");
            if (words[0].equals("rules") && words[1].startsWith("take=1-")) {
                limit = Long.parseLong(words[1].substring("take=1-".length()));
            } else if (words[0].equals("position")) {
                long[] piles = Arrays.stream(words).skip(1).mapToLong(Long::parseLong).toArray();
                System.out.println(choose(piles, limit)); // println flushes System.out
            }
        }
    }
}
