package dev.triage.sdk.provider;

import com.anthropic.errors.AnthropicIoException;
import java.util.Objects;

/** No credential could be had for a request, so it never left. */
public final class CredentialFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    CredentialFailure(RuntimeException cause) {
        super(Objects.requireNonNullElse(cause.getMessage(), cause.toString()), cause);
    }

    /** The service that issues credentials is down, which says nothing about ours. */
    public boolean isOutage() {
        return getCause() instanceof AnthropicIoException;
    }
}
