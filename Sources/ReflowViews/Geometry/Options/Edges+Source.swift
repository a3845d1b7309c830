import ReflowInterpreter
import ReflowLayout

extension Edges: NativeOptions {
    package static let typeName: Symbol = "Edge.Set"
    static var named: KeyValuePairs<Symbol, Edges> {
        [
            "top": .top, "leading": .leading, "bottom": .bottom, "trailing": .trailing, "horizontal": .horizontal,
            "vertical": .vertical, "all": .all,
        ]
    }

    package var nativeDescription: String { Self.named.first { $0.value == self }?.key.text ?? "edges \(rawValue)" }
}
