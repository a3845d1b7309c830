import ReflowFiles
import ReflowFoundation
import ReflowInterpreter
import ReflowLayout

/// A `UIImage`, of which only the name or the size is kept.
struct UIKitImage: NativeValue, Equatable {
    static let typeName: Symbol = "UIImage"

    let reference: ImageReference
    let isSymbol: Bool
    /// Set for an image that source drew.
    var drawnSize: Size?

    static func define(_ type: inout NativeMembers) {
        type.initializer(
            """
            init?(named name: String, in bundle: Bundle? = nil, with _: UIImage.Configuration? = nil,
                compatibleWith _: UITraitCollection? = nil)
            init?(systemName name: String, withConfiguration _: UIImage.Configuration? = nil)
            init(resource: ImageResource); init(); init?(data _: Data,
                scale _: CGFloat = 1); init?(contentsOfFile _: String)
            init(cgImage _: CGImage, scale _: CGFloat = 1, orientation _: UIImage.Orientation = .up)
            """
        ) { call in
            if let name: String = try call.optional("systemName") {
                guard SymbolNames.mayExist(name) else { return .null }
                return UIKitImage(reference: ImageReference(name: name), isSymbol: true).asValue.asOptional
            }
            var reference = try call.optional("resource") ?? ImageReference(name: call.optional("named") ?? "UIImage")
            reference.bundle = try call.optional("in") ?? reference.bundle
            let image = UIKitImage(reference: reference, isSymbol: false).asValue
            return call.arguments.isEmpty || call.has("resource") || call.has("cgImage") ? image : image.asOptional
        }
        type.unknownStaticMember { call in
            let reference = ImageReference(generated: call.name.text, at: call.position, in: call.interpreter)
            let asset = try reference.asset(for: call.interpreter.runtime.deviceTraits, in: call.interpreter)
            return asset == nil ? nil : UIKitImage(reference: reference, isSymbol: false).asValue
        }
        type.property("size") { call in
            if let size = try call.this(UIKitImage.self).drawnSize { return size.asValue }
            let reference = try call.this(UIKitImage.self).reference
            let name = reference.name
            if try call.this(UIKitImage.self).isSymbol {
                let traits = try call.interpreter.runtime.traits
                let leaf = FixedLeaf(
                    symbol: name, font: FontDescription(.body, typeSize: traits.typeSize), displayScale: traits.scale)
                if leaf.isEstimated {
                    call.interpreter.warn("the size of the symbol \"\(name)\" is an estimate", at: call.position)
                }
                return leaf.size.asValue
            }
            guard let size = try reference.asset(for: call.interpreter.runtime.deviceTraits, in: call.interpreter)
            else {
                return call.interpreter.unknown(name, "the size of the image \"\(name)\" is not known")
            }
            return Size(width: size.width, height: size.height).asValue
        }
    }
}
