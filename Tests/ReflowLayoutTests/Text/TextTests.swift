import ReflowLayout
import Testing

struct TextTests {
    private func lines(
        _ string: String, width: Double, height: Double = 500, _ adjust: (inout TextContent) -> Void = { _ in }
    )
        throws -> [String]
    {
        let engine: LayoutEngine = try Sketch.text(string, adjust).laidOut(width, height).engine
        return try #require(engine.shownText(of: engine.root)).lines
    }

    private func onPhone(_ content: TextContent) throws -> Laid {
        try Sketch(.text(content)).laidOut(in: LayoutWindow(size: Size(width: 400, height: 800)))
    }

    @Test func bodyTextIsMeasuredInWholePixels() throws {
        #expect(try onPhone(TextContent("Hello, world!", font: FontDescription(.body))).size == [94.667, 20.333])
        #expect(try onPhone(TextContent("a\nb", font: FontDescription(.body))).size[1] == 42.333)
    }

    @Test func linesBreakAtSpacesAfterHyphensAndInsideOversizeWords() throws {
        #expect(try lines("well-known fact of life", width: 45) == ["well-", "known", "fact of", "life"])
        #expect(try lines("mmmmm", width: 25) == ["mm", "mm", "m"])
    }

    @Test func ideographsBreakAnywhereButBeforeAFullStop() throws {
        #expect(try lines("今日は晴れ。", width: 66) == ["今日は晴", "れ。"])
    }

    @Test func twoLinesAvoidALoneLastWord() throws {
        #expect(try lines("Please read this", width: 85) == ["Please", "read this"])
    }

    @Test func aShortProposalTruncatesTheLastLineThatFits() throws {
        #expect(try lines("mm mm mm mm", width: 25, height: 40) == ["mm", "m…"])
    }

    @Test func eachModeCutsItsOwnPart() throws {
        func cut(_ mode: TextContent.Truncation) throws -> [String] {
            try lines("0000111122228888", width: 60) { ($0.maximumLines, $0.truncation) = (1, mode) }
        }
        #expect(try cut(.tail) == ["000011…"])
        #expect(try cut(.head) == ["…228888"])
        #expect(try cut(.middle) == ["000…888"])
    }

    @Test func textShrinksBeforeItIsCut() throws {
        let laid: Laid = try Sketch.text("Shrink to fit") { ($0.maximumLines, $0.minimumScaleFactor) = (1, 0.5) }
            .laidOut(50, 50)
        let fit: TextFit = try #require(laid.engine.textFit(of: laid.engine.root))
        #expect(!fit.isTruncated && fit.scaleFactor < 1 && fit.size.width > 48)
    }

    @Test(arguments: [1, 40, 500])
    func withNoWidthEachCharacterGetsALine(height: Double) throws {
        let laid: Laid = try Sketch.text("Two words").laidOut(0, height)
        let fit: TextFit = try #require(laid.engine.textFit(of: laid.engine.root))
        #expect(laid.size == [0, fit.size.height])
        #expect(fit.lineCount == max(1, min(8, Int(height / 16))))
    }

    @Test func aLowerLineLimitReservesHeight() throws {
        #expect(try Sketch.text("Hello") { $0.minimumLines = 3 }.laidOut(100, 100).size == [31, 48])
    }

    @Test func unmeasuredCharactersAndDesignsAreEstimates() throws {
        func isEstimated(_ string: String, _ design: FontDescription.Design = .standard) throws -> Bool {
            try onPhone(TextContent(string, font: FontDescription(size: 17, design: design))).engine.isEstimated(
                NodeID(0))
        }
        #expect(try !isEstimated("Plain — “text”…") && !isEstimated("code", .monospaced))
        #expect(try isEstimated("Привет") && isEstimated("👩‍👩‍👧") && isEstimated("Plain", .serif))
    }

    @Test func onlyNoRoomAtAllGetsNoLine() throws {
        #expect(try Sketch.text("Two words").laidOut(0, 0).size == [0, 0])
        #expect(try Sketch.text("Two words").laidOut(500, 0).size[1] == 16)
    }

    @Test func anEmptyTextIs14TallInAnyFont() throws {
        #expect(try onPhone(TextContent("", font: FontDescription(.title))).size == [0, 14])
    }

    @Test func thaiBreaksBetweenItsWords() throws {
        #expect(try lines("ภาษาไทยง่าย", width: 40) == ["ภาษา", "ไทย", "ง่าย"])
    }

    @Test func aWordWiderThanItsLineIsKnownAndAnEstimate() throws {
        for (width, isBroken) in [(40.0, true), (90, false)] {
            let engine = try Sketch.text("Notification status").laidOut(width, 500).engine
            #expect(engine.textFit(of: engine.root)?.breaksWord == isBroken)
            #expect(engine.isEstimated(engine.root) == isBroken)
        }
    }

    @Test func arabicAsTheLanguageMakesLatinLinesTaller() throws {
        #expect(try onPhone(TextContent("a\nb", font: FontDescription(.body, script: .arabic))).size[1] == 46.333)
    }

    @Test func aLongLastWordStaysAlone() throws {
        #expect(try lines("Checks for alerts like security vulnerabilities.", width: 200).last == "vulnerabilities.")
    }
}
