package dev.triage.domain.intake.rules;

import dev.triage.domain.intake.RecordField;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the words in trackers' status, resolution and privacy fields mean. Case, spaces and punctuation do not count. */
final class StatusWords {

    private static final Set<String> CLOSED = words("""
            closed, done, resolved, verified, fixed, complete, completed, solved, deleted, removed, rejected, declined,
            canceled, cancelled, duplicate, invalid, won't fix, won't do, will not fix, not a bug, cannot reproduce,
            not planned, obsolete, released, merged, archived,
            完了, 終了, 解決, 解決済, 解決済み, 処理済み, 却下, クローズ, 已关闭, 关闭, 已解决, 已完成, 完成, 已拒绝, 已修复, 완료, 닫힘, 해결됨,
            geschlossen, erledigt, gelöst, fertig, abgewiesen, fermé, fermée, résolu, résolue, terminé, terminée, rejeté,
            cerrado, cerrada, resuelto, resuelta, finalizada, finalizado, listo, rechazada, fechado, fechada, resolvido,
            resolvida, concluído, concluída, itens concluídos, rejeitada, chiuso, risolto, закрыт, закрыта, закрыто, решен,
            решена, решено, готово, отклонена""");

    /** A report that was reopened may still have its resolution, or the date on which it was closed. */
    private static final Set<String> OPEN = words("""
            open, opened, reopened, new, to do, in progress, indeterminate, active, assigned, feedback, unconfirmed,
            confirmed, backlog, triage, started, unstarted, proposed, pending, unresolved,
            未対応, 処理中, 新規, 進行中, 未解決, 不明, 再オープン, 未解决, 未处理, 重新打开, offen, nicht erledigt, ungelöst, ouvert,
            non résolu, abierta, abierto, sin resolver, aberto, reaberto, não resolvido, не решен, нет решения""");

    private static final Set<String> YES =
            words("true, yes, y, 1, private, confidential, はい, 非公開, 是, ja, oui, sí, sim, да, privat, privé, privado");

    private static final Set<String> NO =
            words("false, no, n, 0, none, n/a, null, public, いいえ, 公開, なし, 否, nein, non, não, нет, öffentlich, público");

    private StatusWords() {}

    /** Null for a word that a team made up. */
    static @Nullable Boolean isClosed(String status) {
        return meaning(status, CLOSED, OPEN);
    }

    static @Nullable Boolean isYes(String flag) {
        return meaning(flag, YES, NO);
    }

    /** Whether a field holds more than a way of writing "none". */
    static boolean isSet(String value) {
        String word = RecordField.plainName(value);
        return !word.isEmpty() && !NO.contains(word) && !OPEN.contains(word);
    }

    private static @Nullable Boolean meaning(String text, Set<String> yes, Set<String> no) {
        String word = RecordField.plainName(text);
        return yes.contains(word) ? Boolean.TRUE : no.contains(word) ? Boolean.FALSE : null;
    }

    private static Set<String> words(String list) {
        return Stream.of(list.split(",")).map(RecordField::plainName).collect(Collectors.toUnmodifiableSet());
    }
}
