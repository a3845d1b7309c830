/// Small sources, each with one behaviour.
enum Fixtures {
    /// Two 40-tall colours that go from a row to a column when the room is under the threshold.
    static func switchingRow(threshold: Int = 300, childFrame: String = "height: 40") -> String {
        """
        struct Row: View {
            let threshold: CGFloat = \(threshold)
            @State private var room = CGFloat.infinity
            var isNarrow: Bool { room < threshold }
            var body: some View {
                let layout = isNarrow ? AnyLayout(VStackLayout(spacing: 10)) : AnyLayout(HStackLayout(spacing: 10))
                layout {
                    Color.red.frame(\(childFrame)).id("a")
                    Color.blue.frame(\(childFrame)).id("b")
                }
                .frame(maxWidth: .infinity)
                .onGeometryChange(for: CGFloat.self) { $0.size.width } action: { room = $0 }
                .animation(.linear(duration: 1), value: isNarrow)
            }
        }
        """
    }

    static let branchingRow: String = """
        struct Counter: View {
            @State private var count = 0
            var body: some View {
                Button { count += 1 } label: { Text("Count \\(count)").frame(width: 150, height: 60) }
            }
        }
        struct Branches: View {
            @Environment(\\.horizontalSizeClass) var sizeClass
            var body: some View {
                if sizeClass == .compact {
                    VStack { Counter(); Text("Label") }
                } else {
                    HStack { Counter(); Text("Label") }
                }
            }
        }
        """

    static let adaptiveGrid: String = """
        struct Tiles: View {
            var body: some View {
                ScrollView {
                    LazyVGrid(columns: [GridItem(.adaptive(minimum: 100), spacing: 10)], spacing: 10) {
                        ForEach(0..<12) { Text("T\\($0)").frame(maxWidth: .infinity).frame(height: 300) }
                    }
                }
            }
        }
        """

    static func view(_ body: String, members: String = "") -> String {
        "struct Demo: View {\n\(members)\nvar body: some View {\n\(body)\n}\n}"
    }
}
