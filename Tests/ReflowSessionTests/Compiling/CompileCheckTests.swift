import ReflowInterpreter
import ReflowViews
import Testing

@testable import ReflowSession

struct CompileCheckTests {
    private func errors(body: String, members: String) throws -> [String] {
        let source = "struct A: View {\n\(members)\nvar body: some View {\n\(body)\n}\n}"
        let project = try LargeStack.run { try Project(source: source, path: "A.swift") }
        return project.compileErrors(in: "A.swift").map(\.message)
    }

    @Test(arguments: [
        ("Color.red.frame(width: w)", "let w = 500", "`w` is an Int, where a CGFloat or Double is needed"),
        ("Color.red.padding(.top, w * 2)", "var w: Int { 4 }", "`w * 2` is an Int"),
        ("Color.red.frame(width: w * n)", "let w: CGFloat = 9; let n = 2", "`n` is an Int"),
        ("GeometryReader { room in let all = Array(repeating: 1, count: room.size.width / 9) }", "", "Wrap it in Int"),
        ("Color.red", "func half(_ offer: ProposedViewSize) -> CGFloat { offer.width / 2 }", "`??`"),
        (
            "Color.red", "func size(_ offer: ProposedViewSize) -> CGSize { CGSize(width: offer.width, height: 9) }",
            "`??`"
        ),
        ("Color.red", "func stack(in bounds: CGRect) { var y = 0; y += bounds.height }", "where an Int is needed"),
        ("Color.red", "let title: String = 5", "where a String is needed"),
        ("Color.red.opacity(true)", "", "is a Bool"), ("Text(5)", "", "Text needs a string"),
        ("if isOn { Color.red }", "var isOn: Bool? = true", "is an optional"),
        ("Toggle(\"A\", isOn: isOn)", "@State var isOn = true", "`$isOn`"),
        ("Button(\"A\") { page += 1 }", "var page = 1", "@State var"),
        ("Button(\"A\") { self.isOn.toggle() }", "var isOn = true", "@State var"),
        ("let w = 5.0\nw = 6\nreturn Color.red", "", "is a `let`"), ("Color.red", "@State let a = 1", "needs `var`"),
        ("Color.red", "let a = 1\nlet a = 2", "declared twice"),
        ("var w = 0.0\nif true { w = 5 }\nColor.red", "", "an assignment"),
        ("VStack { for _ in 0..<2 { Color.red } }", "", "Use ForEach"), ("print(1)\nColor.red", "", "`print`"),
        ("GeometryReader { Color.red }", "", "takes a parameter"),
        ("ForEach(1...3) { _ in Color.red }", "", "Identifiable"),
        ("ForEach([\"a\"]) { Text($0) }", "", "Identifiable"),
        ("part", "var part: View { Color.red }", "some View"),
        ("part", "var part: some View { Color.red; Color.blue }", "@ViewBuilder"),
        ("part", "var part: some View { if true { Text(\"A\") } else { Color.red } }", "@ViewBuilder"),
        ("true ? Text(\"A\").padding() : Color.red", "", "Use `if`"),
        ("let layout = true ? VStackLayout() : HStackLayout()\nlayout { Color.red }", "", "Wrap each in AnyLayout"),
    ])
    func aLearnersMistakeIsNamed(body: String, members: String, words: String) throws {
        let errors = try errors(body: body, members: members)
        #expect(errors.count == 1 && errors[0].contains(words), "\(errors)")
    }

    @Test(arguments: [
        ("Color.red.frame(width: CGFloat(n) * w, height: 2 / 3)", "let w = 9.0; let n = 2"),
        ("Color.red.frame(width: w)", "@ScaledMetric var w = 40"), ("Color.red.frame(width: w)", "var w: CGFloat?"),
        ("if let w { Color.red.frame(width: w * 2) }", "var w: CGFloat?"),
        ("ForEach([9.0], id: \\.self) { w in Color.red.frame(width: w) }", "let w = 1"),
        ("let w = CGFloat(w)\nColor.red.frame(width: w)", "let w = 1"),
        ("Color.red", "var page = 1\nmutating func turn() { page += 1 }\ninit() { page = 2 }"),
        ("Color.red", "func half(_ offer: ProposedViewSize) -> CGFloat { (offer.width ?? 0) / 2 }"),
        ("var w = 0.0\nw = 5\nreturn Color.red.frame(width: w)", ""), ("let _ = print(1)\nColor.red", ""),
        ("let layout: any Layout = true ? VStackLayout() : HStackLayout()\nAnyLayout(layout) { Color.red }", ""),
        ("true ? Color.red : Color(white: 0)", ""), ("ForEach(0..<3) { Text(\"\\($0)\") }", ""),
        ("part", "@ViewBuilder var part: some View { Color.red; Color.blue }"),
        ("Color.red", "let size = CGSize(width: n, height: n)\nvar a: CGFloat { b }\nvar b: CGFloat { a }"),
    ])
    func whatSwiftTakesIsLeftAlone(body: String, members: String) throws {
        #expect(try errors(body: body, members: members) == [])
    }
}
