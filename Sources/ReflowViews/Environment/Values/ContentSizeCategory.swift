import ReflowInterpreter
import ReflowLayout

/// A type size under the names that `sizeCategory` and UIKit use.
struct ContentSizeCategory: NativeValue, Equatable, CaseIterable {
    static let typeName: Symbol = "ContentSizeCategory"
    static let allCases: [ContentSizeCategory] = TypeSize.allCases.map { ContentSizeCategory(size: $0) }

    let size: TypeSize

    var nativeDescription: String { Self.names[size.index] }

    private static let names: [String] = [
        "extraSmall", "small", "medium", "large", "extraLarge", "extraExtraLarge", "extraExtraExtraLarge",
        "accessibilityMedium", "accessibilityLarge", "accessibilityExtraLarge", "accessibilityExtraExtraLarge",
        "accessibilityExtraExtraExtraLarge",
    ]

    static func adapt(_ value: Value, in interpreter: Interpreter) -> ContentSizeCategory? {
        value.native(TypeSize.self).map { ContentSizeCategory(size: $0) }
    }
}
