# Writes embed/NAME.c, which holds FILE as the C string NAME.
file(READ ${FILE} bytes HEX)
string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
file(WRITE embed/${NAME}.c "const char ${NAME}[] = {${bytes}0};\n")
