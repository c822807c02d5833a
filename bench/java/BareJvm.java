import java.sql.DriverManager;

/** The least that a Java program can do with a ledger: open it and count one table. */
public final class BareJvm {
    public static void main(String[] args) throws Exception {
        try (var ledger = DriverManager.getConnection("jdbc:h2:" + args[0] + "/ledger;ACCESS_MODE_DATA=r", "owner", "");
                var count = ledger.createStatement().executeQuery("SELECT COUNT(*) FROM report")) {
            count.next();
            System.out.println(count.getLong(1));
        }
    }
}
