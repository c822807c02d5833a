/** The search index, on Lucene. Only {@code IndexFolder#open} loads Lucene's classes. */
@NullMarked
package dev.triage.db.search;

import org.jspecify.annotations.NullMarked;
