package dev.triage.db.jdbc;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.AbstractDataSource;

/** Borrows a host program's connections: each is set up for the ledger, and given back as it was found. */
public final class HostDataSource extends AbstractDataSource {
    private final DataSource host;
    private final SessionSetup setup;

    public interface SessionSetup {
        /** Changes the session, and returns what undoes that and any change that the ledger makes later. */
        SessionReset apply(Connection connection) throws SQLException;
    }

    public interface SessionReset {
        void run() throws SQLException;
    }

    public HostDataSource(DataSource host, SessionSetup setup) {
        this.host = host;
        this.setup = setup;
    }

    @Override
    public Connection getConnection() throws SQLException {
        Connection connection = host.getConnection();
        try {
            boolean autoCommit = connection.getAutoCommit();
            connection.setAutoCommit(true);
            return (Connection) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {Connection.class},
                    new ResetOnClose(connection, autoCommit, setup.apply(connection)));
        } catch (SQLException | RuntimeException e) {
            discard(connection);
            throw e;
        }
    }

    @Override
    public Connection getConnection(String user, String password) {
        throw new UnsupportedOperationException("a ledger has one login");
    }

    /** Ends a session whose state is unknown, so that the host's pool cannot hand it out again. */
    private static void discard(Connection connection) {
        try (connection) {
            connection.abort(Runnable::run);
        } catch (SQLException alreadyBroken) {
            // The pool will notice that itself.
        }
    }

    private record ResetOnClose(Connection connection, boolean autoCommit, SessionReset reset)
            implements InvocationHandler {
        @Override
        public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) throws Throwable {
            if (method.getName().equals("equals")) {
                return arguments != null && proxy == arguments[0];
            }
            if (method.getName().equals("close")) {
                giveBack();
                return null;
            }
            try {
                return method.invoke(connection, arguments);
            } catch (InvocationTargetException e) {
                throw e.getTargetException();
            }
        }

        private void giveBack() {
            try {
                if (!connection.getAutoCommit()) {
                    connection.rollback();
                    connection.setAutoCommit(true);
                }
                reset.run();
                connection.setAutoCommit(autoCommit);
                connection.close();
            } catch (SQLException | RuntimeException e) {
                discard(connection);
            }
        }
    }
}
