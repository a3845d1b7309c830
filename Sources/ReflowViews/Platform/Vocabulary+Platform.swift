import ReflowInterpreter
import ReflowLayout

/// The parts of UIKit through which apps ask about their surroundings.
extension Vocabulary {
    mutating func declarePlatform() {
        library.define(UIKitFont.typeName, UIKitFont.define)
        library.define(UIKitFontMetrics.typeName, UIKitFontMetrics.define)
        library.alias("UIFont.TextStyle", for: TextStyle.typeName)
        library.alias("UIFont.Weight", for: FontDescription.Weight.typeName)
        library.define(cases: Traits.Idiom.self)
        library.define(UIKitImage.typeName, UIKitImage.define)
        library.define(HostingController.typeName, HostingController.define)
        library.define(Traits.typeName, Traits.defineTraitCollection)

        library.extend("String") { type in
            type.method("size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize") { call in
                guard case .dictionary(let attributes) = call.value("withAttributes") else { throw Call.Mismatch() }
                let given: UIKitFont? = attributes.values.lazy.compactMap { $0.native() }.first
                let font: FontDescription = given?.description ?? FontDescription(size: 12)
                return Size(width: font.width(of: try call.this()), height: font.metrics(on: .iOS).lineHeight).asValue
            }
        }

        singleton("UIScreen", as: "main") { type in
            type.property("bounds") { Rect(origin: .zero, size: try $0.interpreter.runtime.screenSize).asValue }
            type.property("scale") { .double(try $0.interpreter.runtime.traits.scale) }
            type.property("nativeScale") { .double(try $0.interpreter.runtime.traits.scale) }
            type.property("traitCollection") { try $0.interpreter.runtime.traits.asValue }
        }
        singleton("UIDevice", as: "current") { type in
            type.property("userInterfaceIdiom") { try $0.interpreter.runtime.traits.idiom.asValue }
            type.property("model") { .string(try $0.interpreter.runtime.traits.idiom == .pad ? "iPad" : "iPhone") }
            type.property("systemVersion") { _ in .string("26.0") }
            type.property("orientation") { call in
                let size: Size = try call.interpreter.runtime.screenSize
                let isWide: Bool = size.width > size.height
                return .tuple(Tuple([.bool(isWide), .bool(!isWide)], labels: ["isLandscape", "isPortrait"]))
            }
        }
        singleton("UIApplication", as: "shared") { type in
            type.property("preferredContentSizeCategory") {
                ContentSizeCategory(size: try $0.interpreter.runtime.traits.typeSize).asValue
            }
            type.constant("openSettingsURLString", "app-settings:")
            type.method(
                """
                open(_ _: URL, options _: [OpenExternalURLOptionsKey: Any] = [:],
                    completionHandler _: ((Bool) -> Void)? = nil)
                sendAction(_ _: Selector, to _: Any?, from _: Any?, for _: UIEvent?)
                """
            ) { _ in .void }
        }
        library.define("UIAccessibility") { type in
            type.staticProperty("isReduceMotionEnabled") { .bool(try $0.interpreter.runtime.traits.reducesMotion) }
            // The other settings are off, and announcements go nowhere.
            type.unknownStaticMember {
                $0.name.text.hasPrefix("is") || $0.name.text.hasSuffix("Enabled") ? .bool(false) : .void
            }
        }
    }

    private mutating func singleton(_ name: Symbol, as accessor: Symbol, _ definition: @escaping Library.Definition) {
        library.define(name) { type in
            type.constant(accessor, UIKitSingleton(typeName: name))
            definition(&type)
        }
    }
}
