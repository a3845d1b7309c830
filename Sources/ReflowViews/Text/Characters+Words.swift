extension [Character] {
    /// Whether a letter or a digit stands at an index, which may be out of range.
    func isInWord(at index: Int) -> Bool { indices.contains(index) && (self[index].isLetter || self[index].isNumber) }
}
