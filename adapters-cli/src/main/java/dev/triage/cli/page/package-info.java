/** The page that {@code triage report} writes. Its records hold plain text, which the templates escape. */
@NullMarked
package dev.triage.cli.page;

import org.jspecify.annotations.NullMarked;
