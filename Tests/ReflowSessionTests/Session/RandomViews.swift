@testable import TestSupport

/// Writes random SwiftUI that reads state, properties, an object, the environment and its own geometry.
struct RandomViews {
    /// Each property with the values that it is given in turn; the first is the initial one.
    static let properties: KeyValuePairs<String, [String]> = [
        "flag": ["true", "false"], "count": ["1", "0", "3"], "gap": ["4.0", "20.0"],
        "model.title": ["\"Short\"", "\"A title that is long enough to wrap\""], "inner": ["5.0", "60.0"],
    ]

    private static let leaves: [String] = [
        "Text(\"A few words that wrap\")", "Color.red", "Spacer()", "Divider()",
        "Label(\"Star\", systemImage: \"star\")", "Button(\"Go\") {}.buttonStyle(.bordered)",
        "Toggle(\"On\", isOn: $flag)", "Text(sizeClass == .compact ? \"Compact\" : \"Regular width\")",
        "Circle().frame(width: side)", "Text(model.title)", "Text(\"\\(count) of \\(absent)\")", "Badge(number: count)",
        "Title(model: model)", "Text(room < 300 ? \"Narrow\" : \"Wide enough\")", "Color.blue.frame(height: gap)",
        "ForEach(0..<count, id: \\.self) { Text(\"Row \\($0)\") }",
        "Group { if flag { Text(\"On\") } else { Spacer() } }",
    ]
    private static let containers: [String] = [
        "HStack", "VStack(alignment: .leading)", "ZStack", "ViewThatFits", "ScrollView", "List", "NavigationStack",
        "LazyVGrid(columns: [GridItem(.adaptive(minimum: 90))])", "HStack(spacing: gap)", "Card", "Grid",
        "(flag ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout()))", "ScrollView(flag ? .horizontal : .vertical)",
    ]
    private static let modifiers: [String] = [
        "", "", ".padding()", ".frame(maxWidth: .infinity)", ".fixedSize()", ".font(.title)",
        ".navigationTitle(\"Title\")", ".background { GeometryReader { Color.blue.frame(width: $0.size.width / 2) } }",
        ".font(flag ? .body : .caption)", ".padding(gap)", ".layoutPriority(Double(count))", ".lineLimit(count + 1)",
        ".overlay { if flag { Text(model.title) } }", ".ignoresSafeArea(edges: flag ? .all : [])",
    ]

    var random: SeededGenerator

    /// The whole file around a body, with these initial values in place of the usual ones.
    static func source(around body: String, values: [String: String] = [:]) -> String {
        func value(_ name: String) -> String { values[name] ?? properties.first { $0.key == name }?.value[0] ?? "" }
        return """
            @Observable class Model { var title = \(value("model.title")) }
            struct Title: View { let model: Model; var body: some View { HStack { Text(model.title) } } }
            struct Badge: View { let number: Int; var body: some View { ZStack { Text("\\(number * 1000)") } } }
            struct Card<Content: View>: View {
                @ViewBuilder let content: () -> Content
                var body: some View { VStack { content() }.padding() }
            }
            struct Footer: View {
                @State var inner = \(value("inner"))
                var body: some View { HStack { Color.green.frame(height: inner) } }
            }
            struct Demo: View {
                @State var flag = \(value("flag"))
                @State var count = \(value("count"))
                @State var model = Model()
                @State var room = 0.0
                var gap = \(value("gap"))
                @Environment(\\.horizontalSizeClass) var sizeClass
                @ScaledMetric var side = 20.0
                var body: some View {
                    VStack {
                        \(body)
                        Footer()
                    }
                    .frame(minWidth: 0, maxWidth: .infinity)
                    .onGeometryChange(for: Double.self) { $0.size.width } action: { room = $0 }
                }
            }
            """
    }

    mutating func pick<Element>(_ options: some RandomAccessCollection<Element>) -> Element {
        options[options.index(options.startIndex, offsetBy: Int.random(in: 0..<options.count, using: &random))]
    }

    mutating func view(depth: Int) -> String {
        guard depth > 0 else { return pick(Self.leaves) + pick(Self.modifiers) }
        let children: [String] = (1...3).map { view(depth: max(0, depth - $0)) }.shuffled(using: &random)
        return pick(Self.containers) + " {\n\(children.joined(separator: ";\n"))\n}" + pick(Self.modifiers)
    }
}
