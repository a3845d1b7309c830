import ReflowInterpreter

extension Traits {
    /// The members of `UITraitCollection`.
    static func defineTraitCollection(_ type: inout NativeMembers) {
        type.staticProperty("current") { try $0.interpreter.runtime.traits.asValue }
        type.initializer("init(); init(preferredContentSizeCategory: UIContentSizeCategory)") { call in
            var traits: Traits = try call.interpreter.runtime.traits
            let category: ContentSizeCategory? = try call.optional("preferredContentSizeCategory")
            traits.typeSize = category?.size ?? traits.typeSize
            return traits.asValue
        }
        type.initializer("init(userInterfaceStyle: UIUserInterfaceStyle)") { call in
            var traits: Traits = try call.interpreter.runtime.traits
            traits.colorScheme = try call.required("userInterfaceStyle")
            return traits.asValue
        }
        type.property("preferredContentSizeCategory") {
            ContentSizeCategory(size: try $0.this(Traits.self).typeSize).asValue
        }
        type.field("userInterfaceStyle", \Traits.colorScheme)
        type.field("horizontalSizeClass", \Traits.horizontalSizeClass)
        type.field("verticalSizeClass", \Traits.verticalSizeClass)
        type.field("userInterfaceIdiom", \Traits.idiom)
        type.field("displayScale", \Traits.scale)
    }
}

extension Traits.Idiom: NativeValue, CaseIterable {
    package static let typeName: Symbol = "UIUserInterfaceIdiom"
    package static let allCases: [Traits.Idiom] = [.phone, .pad, .mac]

    package var nativeDescription: String { rawValue }
}
