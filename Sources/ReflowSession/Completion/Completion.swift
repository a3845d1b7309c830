/// What Tab can put in place of the word before the cursor.
package struct Completion: Sendable, Equatable {
    /// The character offset in the line at which that word starts.
    package var start: Int
    /// Quoted where they have to be.
    package var candidates: [String] = []
    /// The word is a path, which the host completes.
    package var wantsPath: Bool = false
    /// The word is a Swift name, which no space follows.
    package var isSwift: Bool = false
}
