package dev.triage.ports.in;

import dev.triage.domain.Ticket;
import dev.triage.ports.ReportFilter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * People's decisions about tickets, which outrank the model's answers from then on. They work while a run is going. Each
 * call changes all that it is given, or throws {@link InvalidInput} and changes nothing.
 */
public interface ReviewUseCases {
    /**
     * Corrects the named reports' tickets or, with no values, accepts them. The results must pass the schema.
     *
     * @param values by field, as a person types them: a list is JSON or items between commas, and an empty text is no value
     */
    List<Reviewed> review(ReportFilter named, Map<String, String> values, @Nullable String note);

    /** Takes the edited cells of an exported sheet as corrections. */
    SheetResult reviewSheet(Path file, @Nullable String note);

    /** Returns to the model's answers. Gives the number of the named reports that had a review. */
    int undo(ReportFilter named, @Nullable String note);

    /** A ticket before and after its review. The fields are those that were given. */
    record Reviewed(String key, List<String> fields, Ticket before, Ticket after) {}

    /**
     * What a sheet came to.
     *
     * @param passedOver the places of cells that differ from their ticket, but are an answer of the model and so no edit
     */
    record SheetResult(long rows, List<Reviewed> corrected, List<String> passedOver) {}
}
