# Prints the fenced blocks of a Markdown file that are in the language given as `language`.
/^```/ {
    inside = $0 == "```" language
    next
}
inside
