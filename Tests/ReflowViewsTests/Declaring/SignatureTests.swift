import ReflowInterpreter
import Testing

@testable import ReflowViews

struct SignatureTests {
    @Test func everyViewAndModifierHasASignatureThatParses() {
        let names = Vocabulary.swiftUI.viewNames + ["View", "Shape", "Font", "Layout", "LayoutSubview", "Animation"]
        let declarations = names.flatMap { Vocabulary.library.type(named: Symbol($0))?.members.declarations ?? [] }
        #expect(declarations.count > 500)
        #expect(declarations.filter { !$0.isWellFormed }.map(\.text) == [])
    }

    @Test(arguments: [
        ("Spacer(minLenght: 3)", "did you mean 'minLength:'"),
        ("Text(\"A\").font(.system(size: 9, wieght: .bold))", "did you mean 'weight:'"),
        ("Color.red.frame(maxWidth: 500, height: 80)", "does not compile"),
        ("Color.red.frame(height: 80, width: 20)", "'width:' has to come before 'height:'"),
        ("VStack(spaceing: 3) { Color.red }", "did you mean 'spacing:'"),
        ("VStack(alignment: .top) { Color.red }", "alignment: .top"),
        ("Color.red.padding(\"wide\")", "wide"),
    ])
    func anArgumentThatIsNotHonouredIsNamed(view: String, warning: String) throws {
        let warnings = try Fixture(view: view).warnings
        #expect(warnings.contains { $0.contains(warning) }, "\(warnings)")
    }

    @Test(arguments: [
        "ScrollView(.horizontal, showsIndicators: false) { Color.red }",
        "RoundedRectangle(cornerRadius: 4, style: .continuous).stroke(.red, style: StrokeStyle(lineWidth: 2))",
        "Text(\"A\", comment: \"A letter\").foregroundStyle(.red, .blue).clipped(antialiased: true)",
        "Text(\"A\").padding(Edge.Set.horizontal).animation(.spring(Spring(duration: 1)), value: 1)",
        "Text(\"A\").alignmentGuide(HorizontalAlignment.listRowSeparatorLeading) { _ in 0 }",
        "Text(\"A\").lineLimit(.none).animation(.none, value: 1).font(.none)",
        "Slider(value: .constant(0.5), in: 0...1, step: 0.1) { _ in }",
        "TextField(\"Name\", text: .constant(\"\"), onCommit: {})",
    ])
    func aHarmlessArgumentGetsNoWarning(view: String) throws { #expect(try Fixture(view: view).warnings == []) }

    @Test func aDoubleTapWaitsForTwo() throws {
        var fixture = try Fixture(
            view: """
                @Previewable @State var taps = ""
                Text("Press").onTapGesture(count: 2) { taps += "double " }.onTapGesture { taps += "single " }
                """)
        try fixture.tap("Press")
        let index = try #require(fixture.shown.first)
        try fixture.change { try $0.tap(view: index, count: 2) }
        #expect(try fixture.value(of: "taps") == "single double ")
    }
}
