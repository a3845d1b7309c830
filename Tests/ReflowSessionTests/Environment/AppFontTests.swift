import ReflowLayout
import Testing

@testable import ReflowSession
@testable import TestSupport

struct AppFontTests {
    private func measure(_ text: String, after commands: String = "type l") throws -> (size: Size, isEstimated: Bool) {
        let folder = try Scratch(["Demo.swift": Fixtures.view(text), "Broken.ttf": "not a font"])
        try folder.write(TinyFont.bytes(name: "Tiny-Regular", family: "Tiny", advance: 500), to: "a.ttf")
        try folder.write(
            TinyFont.bytes(name: "Tiny-Bold", family: "Tiny", advance: 700, weight: 700), to: "Fonts/b.otf")
        var session = Session()
        try session.play("load \(folder.path); \(commands)")
        let placement = try #require(session.shown?.snapshot.placements[0])
        return (placement.frame.size, placement.isEstimated)
    }

    @Test(arguments: [
        (#"Text("abcd").font(.custom("Tiny-Regular", size: 20))"#, 40.0, 24.0),
        (#"Text("abcd").font(.custom("Tiny", size: 20)).bold()"#, 56, 24),
        (#"Text("ab\ncd").font(.custom("Tiny-Bold", size: 20))"#, 28, 50),
    ])
    func aFontIsMeasuredFromItsFile(text: String, width: Double, height: Double) throws {
        #expect(try measure(text) == (Size(width: width, height: height), false))
    }

    @Test func aCustomFontGrowsWithItsTextStyleUnlessItIsFixed() throws {
        #expect(try measure(#"Text("ab").font(.custom("Tiny", size: 22))"#, after: "type ax3").size.width == 48)
        #expect(try measure(#"Text("ab").font(.custom("Tiny", fixedSize: 22))"#, after: "type ax3").size.width == 22)
    }

    @Test(arguments: [
        #"Text("ABC").font(.custom("Tiny", size: 20))"#, #"Text("abc").font(.custom("Absent", size: 20))"#,
    ])
    func whatNoFileHasIsAnEstimate(text: String) throws { #expect(try measure(text).isEstimated) }
}
