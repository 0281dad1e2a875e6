/* The workspace's part in playing a step. Only workspace.c calls these. */
#pragma once

#include "app/core/workspace.h"

/* An edit that moves the end of the step on the stage goes there. */
Arrival workspace_arrival_of(const Workspace *workspace, const Scene *scene, Change change);
/* Before the step replaces what is shown, and after. */
void workspace_depart(Workspace *workspace, Arrival arrival);
void workspace_arrive(Workspace *workspace, Arrival arrival);
void workspace_advance_step(Workspace *workspace, double seconds);

/* Whether this model stops short of the moment at which the step must come in. */
bool workspace_step_needs_more(const Workspace *workspace, const BuiltScene *built,
                               Arrival arrival);
