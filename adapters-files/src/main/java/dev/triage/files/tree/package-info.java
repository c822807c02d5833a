/** JSON and XML. A record is read as a tree of maps, lists and strings, and then flattened into fields. */
@NullMarked
package dev.triage.files.tree;

import org.jspecify.annotations.NullMarked;
