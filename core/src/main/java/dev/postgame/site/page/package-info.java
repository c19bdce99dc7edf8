/** What the index and each subject's page show, and where each page lies. */
@NullMarked
package dev.postgame.site.page;

import org.jspecify.annotations.NullMarked;
