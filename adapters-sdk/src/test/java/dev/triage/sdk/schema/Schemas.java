package dev.triage.sdk.schema;

/** JSON for tests, written with single quotes. */
final class Schemas {
    private Schemas() {}

    static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }

    /** A schema with the one required field {@code f}. */
    static String withField(String field) {
        return json("{'type':'object','required':['f'],'properties':{'f':" + field + "},"
                + "'definitions':{'level':{'enum':['low','High']},'a b':{'type':'integer'}}}");
    }
}
