/** The use cases that read reports or call the model. */
@NullMarked
package dev.triage.app.run;

import org.jspecify.annotations.NullMarked;
