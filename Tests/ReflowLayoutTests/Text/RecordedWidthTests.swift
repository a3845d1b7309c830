import Foundation
import ReflowLayout
import Testing

/// Compares string widths with widths recorded on iOS, which are kept beside the repository.
struct RecordedWidthTests {
    private static let file: URL = URL(fileURLWithPath: #filePath + "/../../../../../shared/facts/text-widths.csv")
        .standardized

    @Test(
        .enabled(if: FileManager.default.fileExists(atPath: file.path), "the recordings in ../shared/facts are absent"))
    func nearlyEveryRecordedWidthIsExactToThePixel() throws {
        let rows: [Substring] = Array(
            try String(contentsOf: Self.file, encoding: .utf8).split(whereSeparator: \.isNewline).dropFirst())
        var errors: [Double] = []
        for row in rows {
            // The string comes first, and is quoted when it holds a comma.
            let fields: [Substring] = row.split(separator: ",", omittingEmptySubsequences: false)
            let string: String = fields.dropLast(7).joined(separator: ",").trimmingCharacters(in: ["\""])
            let columns: [Substring] = Array(fields.suffix(7))
            let weight: FontDescription.Weight = try #require(
                FontDescription.Weight.allCases.first { "\($0)" == columns[1] })
            let font = FontDescription(size: try #require(Double(columns[0])), weight: weight)
            let window = LayoutWindow(
                size: Size(width: 9000, height: 900), scale: try #require(Double(columns[3])))
            let width: Double = try Sketch(.text(TextContent(string, font: font))).laidOut(in: window).size[0]
            errors.append(abs(width - (try #require(Double(columns[4])))))
        }
        #expect(errors.count { $0 > 0.01 } <= 5)
        #expect(try #require(errors.max()) <= 2.5)
    }
}
