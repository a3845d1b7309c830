import ReflowInterpreter
import ReflowLayout

/// How apps measure a string before they show it.
extension Vocabulary {
    mutating func declareStringSizes() {
        library.extend("String") { type in
            type.method("size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize") { call in
                try call.size(in: call.font("withAttributes"), width: nil).asValue
            }
            type.method(
                """
                boundingRect(with size: CGSize, options: NSStringDrawingOptions = [],
                    attributes: [NSAttributedString.Key: Any]? = nil, context _: NSStringDrawingContext?) -> CGRect
                """
            ) { call in
                let room: Size = try call.required("with")
                let options: [Symbol] =
                    try call.optional("options").map { (one: Symbol) in [one] } ?? call.optional("options") ?? []
                var font = try call.font("attributes")
                if !options.contains("usesFontLeading") { font.leading = nil }
                let wraps = options.contains("usesLineFragmentOrigin") && room.width > 0
                return Rect(origin: .zero, size: try call.size(in: font, width: wraps ? room.width : nil)).asValue
            }
        }
    }
}

extension Call {
    /// Takes attributes, and gives their font.
    fileprivate mutating func font(_ label: Symbol) throws -> FontDescription {
        guard case .dictionary(let attributes) = value(label) else { throw Mismatch() }
        if attributes.values.count > 1 {
            interpreter.warn("\(name) measures by the font alone, without the other attributes", at: position)
        }
        guard let font = attributes.values.lazy.compactMap({ $0.native(UIKitFont.self) }).first else {
            throw Mismatch()
        }
        return font.description
    }

    /// The size of the receiver's lines. UIKit does not round it to pixels.
    fileprivate func size(in font: FontDescription, width: Double?) throws -> Size {
        var tree = LayoutTree()
        let text = tree.add(.text(TextContent(try this(), font: font)))
        let engine = LayoutEngine(tree: tree, root: text, measurer: SystemTextMeasurer.standard)
        try engine.layout(in: LayoutWindow(size: Size(width: min(width ?? 1e9, 1e9), height: 1e9), scale: 2048))
        let size = engine.frame(of: text).size
        return Size(width: size.width, height: max(size.height, font.metrics(on: .iOS).lineHeight))
    }
}
