/// A command in the menu bar.
package struct MenuItem: Sendable {
    package var menu: String
    package var title: String
    let action: TapAction
}
