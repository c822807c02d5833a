/** Tells a chat how runs went. */
@NullMarked
package dev.triage.app.notification;

import org.jspecify.annotations.NullMarked;
