/** Data as people and programs read it. Whatever a report or a model wrote stays text in each form. */
@NullMarked
package dev.triage.cli.render;

import org.jspecify.annotations.NullMarked;
