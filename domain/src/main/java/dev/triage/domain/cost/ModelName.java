package dev.triage.domain.cost;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Clouds and gateways wrap a model's name, as in {@code us.anthropic.claude-haiku-5-5-v1:0} or {@code anthropic/claude-haiku-5.5}. */
public final class ModelName {
    private static final Pattern CLAUDE = Pattern.compile("claude-[a-z]+-\\d+([-.]\\d{1,2}(?!\\d))?");

    private ModelName() {}

    /** The name in the price list, or the given one if it holds none. */
    public static String plain(String model) {
        Matcher name = CLAUDE.matcher(model);
        return name.find() ? name.group().replace('.', '-') : model;
    }

    public static boolean same(String one, String other) {
        return plain(one).equals(plain(other));
    }

    /** A name that the user or a gateway made up, such as a deployment's. */
    static boolean isAlias(String model) {
        return !CLAUDE.matcher(model).find();
    }
}
