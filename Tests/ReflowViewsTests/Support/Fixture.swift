import ReflowInterpreter
import ReflowLayout
import ReflowViews
import Testing

/// A stage in a bare window, settled after every change.
struct Fixture {
    var stage: Stage
    private(set) var snapshot: Snapshot

    init(_ source: String, width: Double = 300, height: Double = 200, root: String? = nil) throws {
        let project: Project = try LargeStack.run { try Project(source: source, path: "Test.swift") }
        try self.init(project, width: width, height: height, root: root)
    }

    init(_ project: Project, width: Double = 300, height: Double = 200, root: String? = nil) throws {
        let window = Window(size: Size(width: width, height: height), safeArea: .zero)
        var stage = Stage(
            project: project, root: root.flatMap { project.root(named: $0) } ?? project.defaultRoot, window: window)
        snapshot = try LargeStack.run { try stage.settle() }
        self.stage = stage
    }

    /// A preview of one view expression, after any declarations.
    init(view: String, declaring declarations: String = "", width: Double = 300, height: Double = 200) throws {
        try self.init("\(declarations)\n#Preview {\n\(view)\n}", width: width, height: height)
    }

    mutating func change(_ change: (inout Stage) throws -> Void) throws {
        var next: Stage = stage
        snapshot = try LargeStack.run {
            try change(&next)
            return try next.settle()
        }
        stage = next
    }

    mutating func set(_ name: String, _ value: String) throws { try change { try $0.set(name, to: value) } }

    mutating func resize(width: Double) throws { try change { $0.window.size.width = width } }

    /// Taps the innermost tappable view around a text.
    mutating func tap(_ text: String) throws {
        var index: Int? = shown.first { snapshot.views[$0].text == text }
        while let current = index, !snapshot.views[current].isTappable { index = snapshot.views[current].parent }
        let target: Int = try #require(index)
        try change { try $0.tap(view: target) }
    }

    var shown: [Int] { snapshot.views.indices.filter { snapshot.placements[$0] != nil } }

    var texts: [String] { shown.filter { snapshot.views[$0].role == .text }.compactMap { snapshot.views[$0].text } }

    var warnings: [String] { snapshot.warnings.map(\.message) }

    func index(_ id: String) throws -> Int { try #require(shown.first { snapshot.views[$0].id == id }) }

    func placement(_ id: String) throws -> Placement { try #require(snapshot.placements[try index(id)]) }

    /// The frame at `.id(id)`, as x, y, width and height.
    func frame(_ id: String) throws -> [Double] {
        let modifier: ModifierRecord = try #require(
            shown.flatMap { snapshot.views[$0].modifiers }.first { $0.id == id })
        let frame: Rect = snapshot.frame(of: modifier.node)
        return [frame.x, frame.y, frame.width, frame.height].map { ($0 * 100).rounded() / 100 }
    }

    func size(_ id: String) throws -> [Double] { Array(try frame(id).suffix(2)) }

    func value(of expression: String) throws -> String { try LargeStack.run { try stage.evaluate(expression).value } }
}
