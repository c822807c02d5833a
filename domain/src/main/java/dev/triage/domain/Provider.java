package dev.triage.domain;

/** Who serves Claude. */
public enum Provider implements LowerCaseEnum {
    ANTHROPIC,
    BEDROCK,
    VERTEX,
    FOUNDRY;

    public String defaultModel() {
        return this == BEDROCK ? "global.anthropic.claude-haiku-5-5" : "claude-haiku-5-5";
    }
}
