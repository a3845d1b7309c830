import ReflowFiles
import ReflowFoundation
import ReflowInterpreter

/// Which of the app's images is meant: an `ImageResource`, or a name and a bundle.
struct ImageReference: NativeValue, Equatable {
    static let typeName: Symbol = "ImageResource"

    var name: String
    var bundle: AppBundle = .main
    /// Whether the name is that of the symbol that Xcode generates, such as `Pets.starFill`.
    var isGenerated: Bool = false

    var nativeDescription: String { name }

    func asset(for traits: Traits, in interpreter: Interpreter) -> ImageAsset? {
        let wanted = ImageTraits(
            idiom: traits.idiom.catalogName, widthClass: traits.horizontalSizeClass.rawValue,
            heightClass: traits.verticalSizeClass.rawValue, scale: traits.scale)
        return bundle.resources(in: interpreter).lazy.compactMap {
            $0.image(named: name, isGenerated: isGenerated, for: wanted)
        }.first
    }

    static func define(_ type: inout NativeMembers) {
        type.initializer("init(name: String, bundle: Bundle)") {
            try ImageReference(name: $0.required("name"), bundle: $0.required("bundle")).asValue
        }
        type.unknownStaticMember {
            $0.arguments.isEmpty
                ? ImageReference(generated: $0.name.text, at: $0.position, in: $0.interpreter).asValue : nil
        }
        // A folder with a namespace becomes a nested type.
        type.dynamicMember { call in
            var reference: ImageReference = try call.this()
            guard reference.isGenerated else { throw Call.Mismatch() }
            reference.name += "." + call.name.text
            return reference.asValue
        }
    }
}

extension ImageReference {
    /// A symbol belongs to the module that it is written in.
    init(generated name: String, at position: SourcePosition, in interpreter: Interpreter) {
        self.init(name: name, bundle: interpreter.bundle(ofFile: position.file), isGenerated: true)
    }

    /// From whatever source passes for an image.
    init(_ value: Value, in interpreter: Interpreter) throws {
        if let known = try value.native(UIKitImage.self)?.reference ?? interpreter.convert(value) {
            self = known
        } else if case .unknown(let unknown) = value.unwrapped {
            self.init(name: unknown.name, isGenerated: true)
        } else {
            self.init(name: value.asString ?? value.summary)
        }
    }
}
