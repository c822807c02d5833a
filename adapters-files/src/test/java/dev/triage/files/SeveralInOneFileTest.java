package dev.triage.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeveralInOneFileTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Report\n## BUG-1: It is broken\nx\n## BUG-2: It is slow\ny\n# Thanks\nz",
                "## Critical\n### It is broken\nSteps: x\nActual: y\n## Minor\n### It is slow\nSteps: x\nActual: y",
                "## It is broken\n**Opis:** x\n**Koraci:** y\n**Ishod:** z\n## It is slow\n**Opis:** x\n**Koraci:** y\n**Ishod:** z",
                "ID: 1\nSummary: It is broken\n**Site: here**\nSteps: x\nActual: y\nID: 2\nSummary: It is slow\n**Site: here**\nSteps: x\nActual: y",
                "# Known bugs\n## It is broken\nx\n## It is slow\ny",
                "## Bug 1\n**Title:** It is broken\n## Steps\nx\n## Bug 2\n**Title:** It is slow\n## Steps\ny",
                "Title: It is broken\nSteps: x\nActual: y\n\nTitle: It is slow\nSteps: x\nActual: y",
                "| Field | Value |\n|-|-|\n| Title | It is broken |\n| Steps | x |\n| Actual | y |\n\n| Field | Value |\n|-|-|\n| Title | It is slow |\n| Steps | x |\n| Actual | y |"
            })
    void aTextMayListSeveralReports(String text) {
        assertThat(IntakeResult.saved("a.md", text).reports())
                .extracting(report -> report.text().title())
                .containsExactly("It is broken", "It is slow");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Crash\n## Steps\nx\n## Expected\ny\n## Actual\nz\n## What I tried\nw",
                "# Crash\n## Scenario 1\nExpected: x\nActual: y\n## Scenario 2\nExpected: x\nActual: y",
                "# Crash\n## Steps\nx\n## Causes\n### Issue 1: a lock\ny\n### Issue 2: a cache\nz",
                "# Crash\n```\n## BUG-1: a\nx\n## BUG-2: b\ny\n```",
                "# Crash\n## Steps\n| No | Steps | Expected |\n|-|-|-|\n| 1 | Open the page | It opens |\n| 2 | Pay | It is paid |"
            })
    void oneReportWithSectionsStaysOne(String text) {
        assertThat(IntakeResult.saved("a.md", text).only().text().body()).isEqualTo(text);
    }

    @Test
    void anOldWorkbookIsRead() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (HSSFWorkbook workbook = new HSSFWorkbook()) {
            Sheet sheet = workbook.createSheet();
            Row header = sheet.createRow(0);
            header.createCell(0).setCellValue("id");
            header.createCell(2).setCellValue("title");
            Row row = sheet.createRow(2);
            row.createCell(0).setCellValue(17.0);
            row.createCell(2).setCellValue("Café");
            workbook.write(file);
        }

        assertThat(IntakeResult.saved("a.xls", file.toByteArray()).only())
                .extracting("key", "text.title")
                .containsExactly("17", "Café");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<html><table><tr><th>Key<th>Summary<tr><td><a>17</a><td>Café</table>",
                "<Workbook><Table><Row><Cell>id</Cell><Cell/><Cell>title</Cell></Row><Row><Cell>17</Cell><Cell ss:Index='3'>Café</Cell></Row></Table></Workbook>",
                "id\ttitle\n17\tCafé\n"
            })
    void soIsWhatATrackerCallsOne(String content) {
        assertThat(IntakeResult.saved("a.xls", content.getBytes(UTF_8)).only())
                .extracting("key", "text.title")
                .containsExactly("17", "Café");
    }

    @Test
    void aTableThatWouldBeMisreadIsRefusedWithItsCure() {
        assertThat(IntakeResult.saved("a.csv", "1,It is broken,It does not open at all\n2,It is slow,It takes a minute")
                        .problems())
                .singleElement()
                .asString()
                .contains("add a first row");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ID,1,2\nTitle,It is broken,It is slow\nSteps,Pay,Wait",
                "ID,1\nReporter:,Ann,Assignee:,,Status:,New\nTitle:,It is broken\nSteps:\n1,Pay\nID,2\nTitle:,It is slow\nSteps:\nWait"
            })
    void theNamesMayStandDownAColumn(String table) {
        assertThat(IntakeResult.saved("a.csv", table).reports())
                .extracting(report -> report.key() + " " + report.text().title() + " "
                        + report.text().body())
                .containsExactly("1 It is broken Steps to reproduce: Pay", "2 It is slow Steps to reproduce: Wait");
    }
}
