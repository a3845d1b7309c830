extension Lesson {
    static let identity: Lesson = Lesson(
        name: "identity",
        text: #"""
            # AnyLayout keeps identity, and if loses it
            #
            # State belongs to a view's place in the source. The two branches of an `if`
            # are two places, even where they hold the same views.
            swift
            struct Likes: View {
                @State private var count = 0
                var body: some View { HStack { Text("\(count)"); Button("Like") { count += 1 } } }
            }
            struct Post: View {
                @Environment(\.horizontalSizeClass) private var sizeClass
                var body: some View {
                    if sizeClass == .compact { VStack { Text("Photo"); Likes() } }
                    else { HStack { Text("Photo"); Likes() } }
                }
            }
            end
            tap Like
            ask "Make the window wide. How many likes are there then?"
            width 700
            # The column and its `Likes` were thrown away, and the row made a new one.
            # `AnyLayout` is one place whose layout changes, so its children stay.
            why

            exercise
            # A reader who enlarges the type loses their place in the book. Keep the switch
            # from row to column, and keep the page too.
            swift
            struct ContentView: View {
                @Environment(\.dynamicTypeSize) private var typeSize
                var body: some View {
                    if typeSize.isAccessibilitySize { VStack { Pager() } }
                    else { HStack { Pager() } }
                }
            }
            struct Pager: View {
                @State private var page = 1
                var body: some View { Text("Page \(page)"); Button("Next") { page += 1 } }
            }
            end
            check "It is a row in ordinary type"
            across type xs large xxxl
            expect axis row
            check "It becomes a column, on the same page"
            across type large xxxl
            tap Next
            type ax2
            expect axis column
            expect text "Page 2"
            hint "Choose the layout in a `let`, and write `Pager()` only once."
            hint "`let layout = condition ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())`, then `layout { Pager() }`."
            solution
            # There is one `Pager` now, whichever way it is laid out.
            swift
            struct ContentView: View {
                @Environment(\.dynamicTypeSize) private var typeSize
                var body: some View {
                    let layout = typeSize.isAccessibilitySize
                        ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
                    layout { Pager() }
                }
            }
            struct Pager: View {
                @State private var page = 1
                var body: some View { Text("Page \(page)"); Button("Next") { page += 1 } }
            }
            end

            """#)
}
