import ReflowLayout
import Testing

/// A sketch after layout.
struct Laid {
    let engine: LayoutEngine
    let names: [String: NodeID]

    func node(_ name: String) throws -> NodeID { try #require(names[name]) }

    /// A named node's x, y, width and height, to three decimals.
    subscript(name: String) -> [Double] { names[name].map { engine.frame(of: $0).rounded } ?? [] }

    var size: [Double] { Array(engine.frame(of: engine.root).rounded.suffix(2)) }
}

extension Rect {
    var rounded: [Double] { [x, y, width, height].map { ($0 * 1000).rounded() / 1000 } }
}
