package dev.triage.sdk.messages;

import dev.triage.domain.InvalidInput;
import java.util.Map;
import java.util.Optional;

/** A key that can act in several workspaces is refused unless each request names one. */
public final class WorkspaceHeader {
    public static final String HEADER = "anthropic-workspace-id";

    private WorkspaceHeader() {}

    public static Optional<String> of(Map<String, String> environment) {
        String id = environment.getOrDefault("ANTHROPIC_WORKSPACE_ID", "").strip();
        if (!id.matches("[\\w-]*")) {
            throw new InvalidInput(
                    "ANTHROPIC_WORKSPACE_ID must be a workspace's id, which starts with wrkspc_, not its name.");
        }
        return id.isEmpty() ? Optional.empty() : Optional.of(id);
    }
}
