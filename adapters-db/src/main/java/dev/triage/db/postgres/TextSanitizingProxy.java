package dev.triage.db.postgres;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts U+FFFD for NUL and for half a surrogate pair in every parameter of a connection. PostgreSQL refuses such text, and
 * a model that gave it each time would keep its chunk from ever being stored.
 */
record TextSanitizingProxy(Object target) implements InvocationHandler {
    static Connection on(Connection connection) {
        return proxy(Connection.class, connection);
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) throws Throwable {
        if (method.getName().equals("equals")) {
            return arguments != null && proxy == arguments[0];
        }
        if (target instanceof PreparedStatement && arguments != null && arguments.length > 1) {
            if (arguments[1] instanceof String text) {
                arguments[1] = sanitized(text);
            } else if (arguments[1] instanceof String[] texts) {
                arguments[1] = Stream.of(texts)
                        .map(text -> text == null ? null : sanitized(text))
                        .toArray(String[]::new);
            }
        }
        try {
            Object result = method.invoke(target, arguments);
            return method.getReturnType() == PreparedStatement.class ? proxy(PreparedStatement.class, result) : result;
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    private static String sanitized(String text) {
        if (text.codePoints().noneMatch(TextSanitizingProxy::unstorable)) {
            return text;
        }
        int[] points = text.codePoints()
                .map(point -> unstorable(point) ? 0xfffd : point)
                .toArray();
        return new String(points, 0, points.length);
    }

    private static boolean unstorable(int point) {
        return point == 0 || (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE);
    }

    private static <T> T proxy(Class<T> type, Object target) {
        return type.cast(Proxy.newProxyInstance(
                TextSanitizingProxy.class.getClassLoader(), new Class<?>[] {type}, new TextSanitizingProxy(target)));
    }
}
