/// A `CharacterSet`, kept as the test for being in it.
struct CharacterClass: NativeValue {
    static let typeName: Symbol = "CharacterSet"

    let contains: @Sendable (Character) -> Bool
    var isInverted: Bool = false

    var nativeDescription: String { "CharacterSet" }

    func has(_ character: Character) -> Bool { contains(character) != isInverted }
}
