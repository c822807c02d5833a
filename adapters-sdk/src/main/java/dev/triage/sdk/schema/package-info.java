/** The task's JSON Schema: checked once, enforced on every value, and cut down to what each backend takes. */
@NullMarked
package dev.triage.sdk.schema;

import org.jspecify.annotations.NullMarked;
