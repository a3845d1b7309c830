/// How a text is drawn, apart from its font and colour.
package struct Lettering: Sendable, Hashable {
    /// Where a short line stands: 0 at the leading edge, 1 at the trailing.
    package var alignment: Double = 0
    package var isUnderlined: Bool = false
    package var isStruckThrough: Bool = false
    /// Under `redacted`, a bar stands for each line.
    package var isRedacted: Bool = false

    package init() {}
}
