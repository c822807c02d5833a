package dev.triage.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NestedRecordsTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'data':{'repository':{'id':'r','description':'A shop','issues':{'edges':[{'node':@1},{'node':@2}]}}}}",
                "{'data':{'search':{'nodes':[@1,@2],'pageInfo':{'endCursor':'x'}}}}",
                "[{'data':{'repository':{'issues':{'nodes':[@1]}}}},{'data':{'repository':{'issues':{'nodes':[@2]}}}}]",
                "{'title':'Test round','summary':'Two faults','findings':[@1,@2]}",
                "{'critical':[@1],'minor':[@2],'milestones':[{'id':9,'title':'v1'}]}",
                "{'older':[@1],'issues':[@2]}",
                "{'issues':[@1],'later':{'bugs':[@2]}}",
                "{'message':'ok','data':{'list':[@1,@2]}}",
                "[{'area':'Shop','bugs':[@1]},{'area':'Bank','bugs':[@2]}]",
                "{'1':{'title':'It is broken'},'2':{'title':'It is slow'}}",
                "{'data':[{'id':1,'attributes':{'title':'It is broken'}},{'id':2,'attributes':{'title':'It is slow'}}]}",
                "{'result':{'data':[{'id':1,'fields':{'name':'It is broken','description':{'raw':'x'}}},{'id':2,'fields':{'name':'It is slow','description':{'raw':'y'}}}]}}",
                "{'fehler':[{'fall':1,'kurz':'It is broken'},{'fall':2,'kurz':'It is slow'}]}"
            })
    void theReportsAreFoundWhereverTheyAreNested(String json) {
        String text =
                json.replace("@1", "{'id':1,'title':'It is broken'}").replace("@2", "{'id':2,'title':'It is slow'}");

        assertThat(IntakeResult.saved("a.json", text.replace('\'', '"')).reports())
                .extracting(report -> report.key() + " " + report.text().title())
                .containsExactlyInAnyOrder("1 It is broken", "2 It is slow");
    }

    @Test
    void aReportsOwnListsAreNoReports() {
        assertThat(IntakeResult.saved("a.json", """
                {"subtasks":[{"id":2,"title":"B"}],"attachments":[{"id":3,"title":"C"}],"title":"A","id":1}""").keys()).containsExactly("1");
    }

    @Test
    void onlyPeoplesOpenCommentsAreSent() {
        Report report = IntakeResult.saved("a.json", """
                {"issues":[{"id":1,"title":"A","body":"b","notes":[{"body":"closed","system":true},{"body":"One"}]}],
                 "comments":[{"issue_id":1,"body":"Two"},{"issue_id":1,"body":"Hidden","public":false},
                   {"issue_id":1,"body":"Stale","user":{"type":"Bot"}},{"issue_id":2,"body":"Other"}]}""").only();

        assertThat(report.text().details()).isEqualTo("Comment: Two\n\nComment: One");
    }

    @Test
    void restrictedCommentsInXmlStayOut() {
        assertThat(IntakeResult.saved("a.xml", """
                <rss><item><summary>A</summary><comments><comment rolelevel="Staff">Hidden</comment><comment>Open</comment></comments></item></rss>""").only().text().details()).isEqualTo("Comment: Open");
        assertThat(IntakeResult.saved("a.xml", """
                <bugzilla><bug><short_desc>A</short_desc><long_desc><thetext>First</thetext></long_desc>
                <long_desc isprivate="1"><thetext>Hidden</thetext></long_desc><long_desc><thetext>Open</thetext></long_desc>
                <attachment><desc>A patch for it</desc></attachment></bug></bugzilla>""").only().text())
                .extracting("body", "details")
                .containsExactly("First", "Comment: Open");
    }
}
