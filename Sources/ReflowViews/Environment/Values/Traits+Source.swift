import ReflowInterpreter
import ReflowLayout

extension TypeSize: NativeValue {
    package static let typeName: Symbol = "DynamicTypeSize"

    package var nativeDescription: String { rawValue }
}

extension Traits.SizeClass: NativeValue, CaseIterable {
    package static let typeName: Symbol = "UserInterfaceSizeClass"
    package static let allCases: [Traits.SizeClass] = [.compact, .regular]

    package var nativeDescription: String { rawValue }
}

extension LayoutDirection: NativeValue {
    package static let typeName: Symbol = "LayoutDirection"

    package var nativeDescription: String { rawValue }
}

extension Traits: NativeValue {
    package static let typeName: Symbol = "UITraitCollection"
}
