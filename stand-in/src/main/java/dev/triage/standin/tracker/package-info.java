/** For tests: GitHub, GitLab, Jira and Gitea on a loopback port, each with the traps of the real one. */
@NullMarked
package dev.triage.standin.tracker;

import org.jspecify.annotations.NullMarked;
