package dev.triage.ports.in;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.PromptContext;
import dev.triage.domain.Provider;
import dev.triage.domain.Remedy;
import dev.triage.domain.cost.Price;
import dev.triage.domain.cost.PriceList;
import dev.triage.domain.retry.RetryPolicy;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that a user can set about a run. The {@link Builder} has the defaults, and says what each means.
 */
public record RunSettings(
        @Nullable String schema,
        String schemaName,
        @Nullable String instructions,
        BackendKind backend,
        Provider provider,
        String model,
        @Nullable Duration timeout,
        int tries,
        int maxAttempts,
        @Nullable Integer corrections,
        Duration patience,
        boolean waitsOutOutages,
        @Nullable BigDecimal budget,
        Map<String, Price> prices,
        @Nullable Integer concurrency,
        String claude,
        List<String> passEnv,
        boolean duplicates,
        int examples,
        boolean noWait,
        boolean distributed) {
    public static final int MOST_CALLS_IN_FLIGHT = 2_048;

    public RunSettings {
        prices = Map.copyOf(prices);
        passEnv = List.copyOf(passEnv);
        if (noWait && backend != BackendKind.BATCHES) {
            throw new InvalidInput("Only message batches go on while nobody waits.", Remedy.USE_MESSAGE_BATCHES);
        }
        if (backend == BackendKind.BATCHES && provider != Provider.ANTHROPIC) {
            throw new InvalidInput(
                    "The provider " + provider.label() + " has no message batches. Use another backend.");
        }
        if (distributed && backend == BackendKind.BATCHES) {
            throw new InvalidInput("Message batches need no workers.", Remedy.RUN_WITHOUT_WORKERS);
        }
        require(instructions == null || !instructions.isBlank(), "The instructions are empty.");
        require(tries >= 1 && maxAttempts >= 1, "The tries and the attempts must be at least 1.");
        require(corrections == null || corrections >= 0, "The corrections must be at least 0.");
        require(
                (timeout == null || timeout.toMillis() > 0) && patience.toMillis() > 0,
                "The timeout and the patience must be above zero.");
        require(
                examples >= 0 && examples <= PromptContext.MOST_EXAMPLES,
                "The examples must be from 0 to " + PromptContext.MOST_EXAMPLES + ".");
        require(budget == null || budget.signum() >= 0, "The budget must be at least 0.");
        require(
                concurrency == null || (concurrency >= 1 && concurrency <= MOST_CALLS_IN_FLIGHT),
                "The concurrency must be from 1 to " + MOST_CALLS_IN_FLIGHT + ".");
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        return builder()
                .schema(schema)
                .schemaName(schemaName)
                .instructions(instructions)
                .backend(backend)
                .provider(provider)
                .model(model)
                .timeout(timeout)
                .tries(tries)
                .maxAttempts(maxAttempts)
                .corrections(corrections)
                .patience(patience)
                .waitsOutOutages(waitsOutOutages)
                .budget(budget)
                .prices(prices)
                .concurrency(concurrency)
                .claude(claude)
                .passEnv(passEnv)
                .duplicates(duplicates)
                .examples(examples)
                .noWait(noWait)
                .distributed(distributed);
    }

    public RetryPolicy retryPolicy() {
        int byDefault = backend == BackendKind.AGENT ? 0 : 2; // The executable re-prompts by itself.
        return new RetryPolicy(
                tries, maxAttempts, Objects.requireNonNullElse(corrections, byDefault), patience, waitsOutOutages);
    }

    public PriceList priceList() {
        return PriceList.of(model, prices);
    }

    /** The price of a direct call. Null for a model with no price, which only a run with no budget may use. */
    public @Nullable Price price() {
        Optional<Price> price = Price.of(model, prices);
        if (price.isEmpty() && budget != null) {
            throw new InvalidInput(
                            "The price of " + model + " is unknown, so a budget cannot be kept. These have a price: "
                                    + String.join(", ", Price.builtInModels()) + ".",
                            Remedy.GIVE_PRICE)
                    .about(model);
        }
        return price.orElse(null);
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new InvalidInput(rule);
        }
    }

    /** Starts with the defaults. */
    public static final class Builder {
        private @Nullable String schema;
        private String schemaName = "The schema";
        private @Nullable String instructions;
        private BackendKind backend = BackendKind.MESSAGES;
        private Provider provider = Provider.ANTHROPIC;
        private @Nullable String model;
        private @Nullable Duration timeout;
        private int tries = 3;
        private int maxAttempts = 9;
        private @Nullable Integer corrections;
        private Duration patience = Duration.ofMinutes(10);
        private boolean waitsOutOutages = true;
        private @Nullable BigDecimal budget = BigDecimal.valueOf(25);
        private Map<String, Price> prices = Map.of();
        private @Nullable Integer concurrency;
        private String claude = "claude";
        private List<String> passEnv = List.of();
        private boolean duplicates;
        private int examples;
        private boolean noWait;
        private boolean distributed;

        private Builder() {}

        /** A draft-07 JSON Schema, as text. Null keeps the ledger's, or else the built-in one. */
        public Builder schema(@Nullable String schema) {
            this.schema = schema;
            return this;
        }

        /** What a message about a flaw in the schema calls it, such as its file. */
        public Builder schemaName(String schemaName) {
            this.schemaName = schemaName;
            return this;
        }

        /** Null keeps the ledger's, or else the built-in ones. */
        public Builder instructions(@Nullable String instructions) {
            this.instructions = instructions;
            return this;
        }

        public Builder backend(BackendKind backend) {
            this.backend = backend;
            return this;
        }

        /** Who serves Claude. A cloud takes its own credentials from the environment. */
        public Builder provider(Provider provider) {
            this.provider = provider;
            return this;
        }

        /** The default is Claude Haiku 5.5, by the provider's id for it. */
        public Builder model(String model) {
            this.model = model;
            return this;
        }

        /** For one call. Null gives four minutes, and more as the token cap grows. */
        public Builder timeout(@Nullable Duration timeout) {
            this.timeout = timeout;
            return this;
        }

        /** Calls for one report in one run. */
        public Builder tries(int tries) {
            this.tries = tries;
            return this;
        }

        /** Retryable failures before a report has failed for good. */
        public Builder maxAttempts(int maxAttempts) {
            this.maxAttempts = maxAttempts;
            return this;
        }

        /** Times that the model is asked to mend an invalid value. Null leaves it to the backend's default. */
        public Builder corrections(@Nullable Integer corrections) {
            this.corrections = corrections;
            return this;
        }

        /** How long to wait out an outage or a rate limit. */
        public Builder patience(Duration patience) {
            this.patience = patience;
            return this;
        }

        /** False lets a run end once its reports have had their tries, even if the service is down. */
        public Builder waitsOutOutages(boolean waitsOutOutages) {
            this.waitsOutOutages = waitsOutOutages;
            return this;
        }

        /** The most that one run may spend, in US dollars, or null for no limit. */
        public Builder budget(@Nullable BigDecimal budget) {
            this.budget = budget;
            return this;
        }

        /** By model. They come before the built-in ones. */
        public Builder prices(Map<String, Price> prices) {
            this.prices = prices;
            return this;
        }

        /** Calls in flight. With null, the run finds it out. */
        public Builder concurrency(@Nullable Integer concurrency) {
            this.concurrency = concurrency;
            return this;
        }

        /** The executable for the agent backend: a path, or a name on the PATH. */
        public Builder claude(String claude) {
            this.claude = claude;
            return this;
        }

        /** Variables that the executable may see too. */
        public Builder passEnv(List<String> passEnv) {
            this.passEnv = passEnv;
            return this;
        }

        /** Shows the model the five nearest earlier reports, and adds {@code duplicate_of} to the ticket. */
        public Builder duplicates(boolean duplicates) {
            this.duplicates = duplicates;
            return this;
        }

        /** Shows the model so many of the nearest tickets that people have reviewed. */
        public Builder examples(int examples) {
            this.examples = examples;
            return this;
        }

        /** On Message Batches: collect what has ended, submit what is due, and return. */
        public Builder noWait(boolean noWait) {
            this.noWait = noWait;
            return this;
        }

        /** Leaves the calls to workers. */
        public Builder distributed(boolean distributed) {
            this.distributed = distributed;
            return this;
        }

        public RunSettings build() {
            return new RunSettings(
                    schema,
                    schemaName,
                    instructions,
                    backend,
                    provider,
                    Objects.requireNonNullElse(model, provider.defaultModel()),
                    timeout,
                    tries,
                    maxAttempts,
                    corrections,
                    patience,
                    waitsOutOutages,
                    budget,
                    prices,
                    concurrency,
                    claude,
                    passEnv,
                    duplicates,
                    examples,
                    noWait,
                    distributed);
        }
    }
}
