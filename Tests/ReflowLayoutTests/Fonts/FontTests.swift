import ReflowLayout
import Testing

struct FontTests {
    @Test func everyAccentedLatinLetterHasAWidth() {
        let letters: [Unicode.Scalar] = (0xC0...0x17F).compactMap(Unicode.Scalar.init)
        #expect(letters.allSatisfy { FontDescription(size: 17).width(of: String($0)) > 3 })
        #expect(FontDescription(size: 17).width(of: "ž") == FontDescription(size: 17).width(of: "z"))
    }

    @Test func scaledMetricsFollowTheLeading() {
        #expect(TextStyle.body.scaled(22, at: .accessibility3, scale: 3) == 48)
    }

    @Test func aSymbolVariantBorrowsItsRelativesSize() {
        let font = FontDescription(.body)
        #expect(FixedLeaf(symbol: "star", font: font).size == Size(width: 22, height: 20))
        #expect(FixedLeaf(symbol: "person.7.circle", font: font).size == FixedLeaf(symbol: "z.circle", font: font).size)
    }

    @Test func aSymbolIsExactOnlyAsItWasRecorded() throws {
        func isEstimated(_ name: String, size: Double = 17, scale: Double = 2) throws -> Bool {
            let laid = try Sketch(
                .fixed(FixedLeaf(symbol: name, font: FontDescription(size: size), displayScale: scale))
            )
            .laidOut(in: LayoutWindow(size: Size(width: 100, height: 100), scale: scale))
            return laid.engine.isEstimated(laid.engine.root)
        }
        #expect(try !isEstimated("wifi"))
        #expect(
            try [isEstimated("wifi.slash"), isEstimated("wifi", size: 18), isEstimated("wifi", scale: 3)] == [
                true, true, true,
            ])
        let large = FixedLeaf(symbol: "chevron.right", font: FontDescription(size: 13), scale: .large)
        #expect(large.size == Size(width: 12, height: 17) && large.baseline == 13)
    }

    @Test func boldDependsOnTheStyleAndThePlatform() {
        func weights(on platform: Platform) -> [FontDescription.Weight] {
            [TextStyle.title, .headline, .body, .caption].map { FontDescription($0, platform: platform).bolded.weight }
        }
        #expect(weights(on: .iOS) == [.bold, .semibold, .semibold, .semibold])
        #expect(weights(on: .macOS) == [.bold, .heavy, .semibold, .medium])
    }

    @Test(arguments: [("iphone", 17.67, 20.33), ("arrow.forward", 19.67, 15.33), ("apple.logo", 15.33, 19.33)])
    func aSymbolWithNoRecordingIsSizedByItsGlyph(name: String, width: Double, height: Double) {
        // These were recorded at 3x alone.
        let leaf = FixedLeaf(symbol: name, font: FontDescription(.body), displayScale: 2)
        #expect(leaf.isEstimated && abs(leaf.size.width - width) < 1 && abs(leaf.size.height - height) < 1, "\(leaf)")
    }

    @Test func aResizableSymbolHasTheShapeOfItsInk() {
        let font = FontDescription(.body)
        let ink = FixedLeaf(symbol: "chevron.right", font: font)
            .outline(ofSymbol: "chevron.right", font: font, scale: .medium, displayScale: 2)
        #expect(ink == Size(width: 8.5, height: 14.5))
    }

    /// The right widths are those of the font file, shaped with its kerning, in 2048ths of an em.
    @Test(arguments: [
        ("Настройки уведомлений и конфиденциальности", 49106.0), ("Ρυθμίσεις ειδοποιήσεων", 23324),
        ("Größe ändern für Überweisung", 29775), ("Tài khoản của bạn", 17418),
    ])
    func otherAlphabetsAreWithinTwoPercent(text: String, units: Double) {
        #expect(abs(FontDescription(size: 12).width(of: text) / (units * 12 / 2048) - 1) < 0.02)
    }

    @Test func anAccentMeasuresTheSameComposedOrNot() {
        let font = FontDescription(.body)
        #expect(
            font.width(of: "To\u{308}ne nai\u{308}ve Vie\u{323}\u{302}t")
                == font.width(of: "T\u{F6}ne na\u{EF}ve Vi\u{1EC7}t"))
    }
}
