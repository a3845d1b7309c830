/// What the engine has to be told about text: how wide characters are, and where lines may break.
package protocol TextMeasurer: Sendable {
    /// One advance for each `Character` of the string.
    func advances(of string: String, in font: FontDescription) -> [Advance]

    /// For each character, whether a line may start at it.
    func lineStarts(in characters: [Character]) -> [Bool]
}
