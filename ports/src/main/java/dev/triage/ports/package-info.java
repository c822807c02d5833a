/** What the job needs from the outside. One contract suite holds every implementation of a port to its words. */
@NullMarked
package dev.triage.ports;

import org.jspecify.annotations.NullMarked;
