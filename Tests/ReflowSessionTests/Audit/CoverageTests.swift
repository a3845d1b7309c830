import ReflowLayout
import Testing

@testable import ReflowSession
@testable import TestSupport

struct CoverageTests {
    @Test(
        arguments: [
            ([TypeSize.large], 0.0...9000, "large"),
            ([.small, .medium, .large], 0...400, "s to large, windows up to 390 wide"),
            ([.small, .large, .xLarge], 600...9000, "s, large and xl, windows from 667 wide"),
            (TypeSize.allCases, 370...380, "every type size, windows 375 wide"),
            (TypeSize.allCases, 0...9000, "everywhere"),
        ] as [([TypeSize], ClosedRange<Double>, String)])
    func tellsWhereAFaultShows(sizes: [TypeSize], widths: ClosedRange<Double>, wording: String) throws {
        var session = try Session(source: Fixtures.view("Color.red"))
        let audit: Audit = try #require(try session.play("audit --device zoomed,se,14").audit)
        let coverage = Coverage(audit.options, from: Environment())
        var some: [Environment] = []
        for var place in coverage.places where widths.contains(place.size.width) {
            for size in sizes {
                place.traits.typeSize = size
                some.append(place)
            }
        }
        #expect(coverage.wording(of: some, along: nil) == wording)
    }
}
